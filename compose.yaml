services:
  dicenight:
    build: .
    env_file: .env
    restart: unless-stopped
    volumes:
      - data:/data

volumes:
  data:
    name: dicenight # The same volume, whatever this folder is called.
