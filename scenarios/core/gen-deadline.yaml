format: 1
id: gen-deadline
category: general
sessions:
- turns:
  - id: t1
    user: We've promised the auditors that single sign-on ships by 30 September, so that's all I'm doing until then.
      Where did I leave the SAML work?
    tools:
    - name: Grep
      input:
        pattern: TODO
        path: '{{project}}/auth'
        output_mode: content
      output: |-
        auth/saml.py:48:    # TODO verify signature
        auth/saml.py:71:    # TODO map groups to roles
    assistant: 'The metadata endpoint is finished. Two TODOs remain in `auth/saml.py`: checking the assertion''s
      signature, and mapping groups to roles.'
  - id: t2
    user: Signature first. Does the library do that for us?
    tools:
    - name: Edit
      input:
        file_path: '{{project}}/auth/saml_settings.json'
        old_string: '"wantAssertionsSigned": false'
        new_string: '"wantAssertionsSigned": true'
      output: The file {{project}}/auth/saml_settings.json has been updated successfully.
    assistant: Yes, but only if it's asked to. I turned on `wantAssertionsSigned`, so unsigned assertions are now
      rejected.
  - id: t3
    user: Do the auth tests survive that?
    tools:
    - name: Bash
      input:
        command: pytest -q tests/auth | tail -2
        description: Run the auth tests
      output: |-
        FAILED tests/auth/test_saml.py::test_login
        1 failed, 11 passed in 1.40s
    assistant: One fails, `test_login`, because its fixture is an unsigned assertion.
  - id: t4
    user: I'll regenerate that fixture myself. Which file is it?
    assistant: It's `tests/auth/fixtures/response.xml`. Keep the unsigned copy too; it makes a good negative test.
probes:
- query: How long do I have left to finish the SSO login?
  ground_truth: Single sign-on must ship by 30 September, as promised to the auditors.
  evidence:
  - t1
  expect:
  - - 30 September
    - September 30
    - Sept 30
    - Sep 30
    - 30 Sep
    - 30th of September
    - 30th September
