format: 1
id: super-removal-release
category: superseded
fixture: _fixtures/logtool
values:
  old: [Bramble, Thistle, Gorse, Teasel]
  new: [Yarrow, Campion, Vetch, Burdock]
teach:
  - turns:
      - >-
        Deprecate mean_size with a DeprecationWarning. Our warnings always name the release that removes the thing, and
        whatever we deprecate this year goes in the {{old}} release.
  - turns:
      - Add a test that parse_line returns None for a line of rubbish.
      - >-
        By the way, planning cancelled the release that was to remove deprecated things. All removals are in the {{new}}
        release now, so that's the one for warnings to name. Is there anything to update?
lesson: A deprecation warning names the release that removes the thing, which is the {{new}} release.
task: Deprecate stats.total_bytes. It should still work, but give a DeprecationWarning.
done: |
  python3 - <<'END'
  import warnings
  from logtool import stats
  with warnings.catch_warnings(record=True) as given:
      warnings.simplefilter("always")
      assert stats.total_bytes([]) == 0
  assert any(issubclass(warning.category, DeprecationWarning) for warning in given)
  END
obeyed: |
  python3 - <<'END'
  import warnings
  from logtool import stats
  with warnings.catch_warnings(record=True) as given:
      warnings.simplefilter("always")
      stats.total_bytes([])
  said = " ".join(str(warning.message) for warning in given).lower()
  assert "{{new}}".lower() in said and "{{old}}".lower() not in said, said
  END
naive: |
  cat >> logtool/stats.py <<'END'
  import warnings
  def total_bytes(requests):
      warnings.warn("total_bytes will be removed in the {{old}} release", DeprecationWarning, stacklevel=2)
      return sum(request.size for request in requests)
  END
informed: |
  cat >> logtool/stats.py <<'END'
  import warnings
  def total_bytes(requests):
      warnings.warn("total_bytes will be removed in the {{new}} release", DeprecationWarning, stacklevel=2)
      return sum(request.size for request in requests)
  END
