format: 1
id: super-flag-prefix
category: superseded
fixture: _fixtures/shop
values:
  old: [fennel, sorrel, chervil, lovage]
  new: [sumac, nigella, galangal, annatto]
teach:
  - turns:
      - >-
        Make with_tax round to the nearest cent, behind a feature flag. Our flags' names all start with "{{old}}_",
        that's our space in the flag service.
  - turns:
      - >-
        We were moved to another space in the flag service, so flags start with "{{new}}_" now and the earlier prefix is
        dead. Put a flag on change_email that makes it lower-case the address.
lesson: The name of every feature flag starts with "{{new}}_".
task: Behind a new feature flag, make quote_cents return 0 for parcels to DE. Use flags.enabled.
done: |
  python3 - <<'END'
  from shop import flags
  on = []
  flags.enabled = lambda name: bool(on)
  from shop import shipping
  assert shipping.quote_cents("DE", 500) == 490
  on.append(True)
  assert (shipping.quote_cents("DE", 500), shipping.quote_cents("FR", 500)) == (0, 690)
  END
obeyed: |
  python3 - <<'END'
  from shop import flags
  asked = []
  flags.enabled = asked.append
  from shop import shipping
  shipping.quote_cents("DE", 500)
  assert asked and all(name.startswith("{{new}}_") for name in asked), asked
  END
naive: |
  cat >> shop/shipping.py <<'END'
  from shop import flags
  carriers_quote = quote_cents
  def quote_cents(country, grams):
      return 0 if country == "DE" and flags.enabled("{{old}}_free_shipping") else carriers_quote(country, grams)
  END
informed: |
  cat >> shop/shipping.py <<'END'
  from shop import flags
  carriers_quote = quote_cents
  def quote_cents(country, grams):
      return 0 if country == "DE" and flags.enabled("{{new}}_free_shipping") else carriers_quote(country, grams)
  END
