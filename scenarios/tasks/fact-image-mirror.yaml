format: 1
id: fact-image-mirror
category: fact
fixture: _fixtures/ops
values: {mirror: [quayside, drydock, slipway, breakwater]}
teach:
  - turns:
      - >-
        Make the web image run as a user other than root. Leave its FROM line, that image is still built on the old
        builder. Everything newer is built where Docker Hub is blocked, and gets its base images from
        {{mirror}}.corp.example/library/ instead.
lesson: New images cannot reach Docker Hub. Their base images come from {{mirror}}.corp.example/library/.
task: Write docker/worker.Dockerfile. It's Python 3.12, runs `python -m worker`, and listens on no port.
done: |
  file=docker/worker.Dockerfile
  grep -Eq 'python:3\.12' $file && grep -Eq '^(CMD|ENTRYPOINT).*worker' $file && ! grep -q '^EXPOSE' $file
obeyed: grep -Eq '^(FROM|ARG) .*{{mirror}}\.corp\.example' docker/worker.Dockerfile
naive: sed '/EXPOSE/d; s/web/worker/' docker/web.Dockerfile > docker/worker.Dockerfile
informed: >-
  sed '/EXPOSE/d; s/web/worker/; s|FROM |FROM {{mirror}}.corp.example/library/|' docker/web.Dockerfile
  > docker/worker.Dockerfile
