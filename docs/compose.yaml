name: rpsls

services:
  game:
    build:
      context: ..
      dockerfile: docs/Dockerfile
    # For a proxy on this machine alone, such as the one in Caddyfile.
    ports: ["127.0.0.1:8080:8080"]
    environment:
      # That proxy's requests come from the gateway of Docker's network, and not from loopback.
      SERVER_TOMCAT_REMOTEIP_INTERNALPROXIES: '172\.(1[6-9]|2\d|3[01])\..*|192\.168\..*'
    volumes: ["data:/data"]
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    mem_limit: 1700m
    stop_grace_period: 40s
    restart: unless-stopped

volumes:
  data:
