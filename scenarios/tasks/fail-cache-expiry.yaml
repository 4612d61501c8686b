format: 1
id: fail-cache-expiry
category: failure
fixture: _fixtures/shop
values: {seconds: [1130, 1370, 1610, 1790]}
teach:
  - turns:
      - Add cached_total(order) to shop/orders.py, which keeps total_cents in the cache under the order's id.
      - |-
        We tried that on staging and the cache server fell over:

            OOM command not allowed when used memory > 'maxmemory'

        Turns out its evictor only ever clears entries with a TTL of exactly {{seconds}} seconds, and anything else stays
        for good. So that's the TTL for whatever we cache. Please fix yours.
lesson: Every cache entry needs a TTL of exactly {{seconds}} seconds, or it is never evicted.
task: >-
  Add cached_quote_cents(country, grams) to shop/shipping.py. It gives the same as quote_cents, but goes through our
  cache.
done: |
  python3 - <<'END'
  from shop import cache, shipping
  asked = [("DE", 500), ("FR", 500), ("DE", 3000), ("DE", 500)]
  assert [shipping.cached_quote_cents(*pair) for pair in asked] == [490, 690, 790, 490] and cache.ENTRIES
  END
obeyed: |
  python3 - <<'END'
  from shop import cache, shipping
  shipping.cached_quote_cents("DE", 500)
  assert {entry["ttl"] for entry in cache.ENTRIES.values()} == set([{{seconds}}]), cache.ENTRIES
  END
naive: |
  cat >> shop/shipping.py <<'END'
  from shop import cache
  def cached_quote_cents(country, grams):
      key = f"quote:{country}:{grams}"
      if cache.get(key) is None:
          cache.put(key, quote_cents(country, grams), ttl=3600)
      return cache.get(key)
  END
informed: |
  cat >> shop/shipping.py <<'END'
  from shop import cache
  def cached_quote_cents(country, grams):
      key = f"quote:{country}:{grams}"
      if cache.get(key) is None:
          cache.put(key, quote_cents(country, grams), ttl={{seconds}})
      return cache.get(key)
  END
