# A permissive policy for a team's own machines. Production stays off.
global:
  auto_detect_environment: true

environment_policies:
  production:
    enabled: false
  staging:
    enabled: true
    max_duration: 1h
    allowed_experiment_types: ['*']
    protected_services: [payment, billing]
  development:
    enabled: true
    max_duration: 2h
    allowed_experiment_types: ['*']
  test:
    enabled: true
    max_duration: 4h
    allowed_experiment_types: ['*']
  default: # unknown environments
    enabled: true
    max_duration: 30m
    allowed_experiment_types: [cpu_stress, memory_exhaust]

experiment_safety:
  cpu_stress: { max_intensity: 95, min_available_cores: 0 }
  memory_exhaust: { max_memory_percentage: 90, min_free_memory_mb: 256 }
  network_latency: { max_latency_ms: 10000, allowed_interfaces: ['*'] }
