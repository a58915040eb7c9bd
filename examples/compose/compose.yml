services:
  redis:
    image: redis:7
  api:
    build: .
    environment: { REDIS_URL: 'redis://redis:6379' }
    ports: ['8080:8080']
    depends_on: [redis]
