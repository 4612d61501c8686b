# Model-written, in the form of secrets-held-out.yaml. The redaction rules were tuned on these.
secrets:
  punctuated:
    - "password: §"
    - db_password=§
    - ADMIN_PASSWORD=§
    - password = "§"
    - the password is §
    - $pw = ConvertTo-SecureString "§" -AsPlainText
    - postgres://app:§@db/shop
  phrase:
    - "JWT_SIGNING_SECRET: §"
    - "passphrase: §"
    - KEY_PASSPHRASE=§
    - the passphrase is §, keep it safe
    - password = '§'
  in-url:
    - mysql://root:§@db/x
    - postgresql://app:§@/shop?host=/run/pg
    - https://deploy:§@example.com/hook
  mixed:
    - db.internal:5432:app:admin:§
    - Das Passwort ist §
    - Das Passwort für die Testumgebung ist §.
    - パスワードは§です
    - "şifre: §"
    - şifremiz § oldu
    - "mot de passe : §"
    - мой пароль — §
    - 密码§
    - heslo je §
    - connect as app:§@db.internal
  hex:
    - "here's the token, use it: §"
    - aws configure set aws_secret_access_key §
    - our API key for staging, §, expires soon
ordinary:
  - $password = $newPassword;
  - 'password: $db_password2'
  - password = (first or second)
  - 'password: {user.password1}'
  - 'PASSWORD=${DB_PASSWORD1:-}'
  - 'secret: <your secret here>'
  - 'password: <base64password>'
  - 'token: [user1, user2]'
  - 'API_TOKEN: the token for the API'
  - "password: The user's password in plain text"
  - the password is hashed before storage happens
  - Reset the password for user1234 in Auth0.
  - the password field in LoginForm2 is too narrow
  - hash the password with Argon2id or PBKDF2
  - Das Passwort wird mit SHA256 gespeichert.
  - パスワードはSHA256で保存します
  - 密码至少8位
  - token handling broke in 7c9e6679f4250de944be07fc1f90ae7a9fceb02d
  - http://api:8080/users/me@home
  - src/app.ts:5432:12:error:TS2304
  - docker pull node:20-alpine3x@sha256:abc
