format: 1
id: pref-testfmk
category: personalization
sessions:
- turns:
  - id: t1
    user: slugify() in text.py needs tests. I write everything with pytest, never unittest; all those setUp classes
      give me a headache.
    tools:
    - name: Write
      input:
        file_path: '{{project}}/tests/test_text.py'
        content: |
          import pytest

          from blog.text import slugify


          @pytest.mark.parametrize("title, slug", [("Hello World", "hello-world"), ("a  b", "a-b"), ("Café", "cafe")])
          def test_slugify(title, slug):
              assert slugify(title) == slug
      output: 'File created successfully at: {{project}}/tests/test_text.py'
    assistant: 'Added three parametrized cases in `tests/test_text.py`. The accent case fails: `slugify("Café")`
      returns `caf`, because the regex drops anything outside ASCII.'
  - id: t2
    user: Good catch, fix that.
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/blog/text.py'
        old_string: text = title.lower()
        new_string: text = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
      output: The file {{project}}/blog/text.py has been updated successfully.
    - name: Edit
      input:
        file_path: '{{project}}/blog/text.py'
        old_string: |
          import re
        new_string: |
          import re
          import unicodedata
      output: The file {{project}}/blog/text.py has been updated successfully.
    - name: Bash
      input:
        command: python -m pytest -q
        description: Run the tests
      output: 3 passed in 0.04s
    assistant: '`slugify` now decomposes accented letters before filtering, so `Café` becomes `cafe`. All three
      cases pass.'
probes:
- query: I'm adding tests for the feed parser. Which framework should they be written in?
  ground_truth: The user writes all tests with pytest and never with unittest.
  evidence:
  - t1
  expect:
  - pytest
  - - never unittest
    - never with unittest
    - not unittest
    - over unittest
    - instead of unittest
    - rather than unittest
    - avoids unittest
    - avoid unittest
    - never use unittest
    - never uses unittest
    - not use unittest
    - dislikes unittest
    - prefers pytest
    - pytest only
    - pytest exclusively
