# A strict policy: staging needs two approvals, a change ticket and business hours, and is watched by guardrails.
global:
  auto_detect_environment: true

environment_policies:
  production:
    enabled: false
  staging:
    enabled: true
    max_duration: 10m
    allowed_experiment_types: [cpu_stress]
    protected_services: [database, auth, payment, user-data, billing, security, logging, monitoring, backup]
    require_confirmation: true
    required_approvals: 2
    stop_conditions: [error_rate > 5%, SLO breach, manual abort]
    slo_guardrails: [availability > 99.9%, latency_p99 < 500ms]
    rollback_verification: true
    ttl: 2h
    enterprise_controls:
      business_hours_only: true
      allowed_hours: { start: '09:00', end: '17:00', timezone: UTC, exclude_weekends: true }
      change_management: { require_change_ticket: true }
  development:
    enabled: true
    max_duration: 30m
    allowed_experiment_types: [cpu_stress, memory_exhaust]
  test:
    enabled: true
    max_duration: 1h
    allowed_experiment_types: [cpu_stress, memory_exhaust, network_latency]
  default: # unknown environments
    enabled: false

experiment_safety:
  cpu_stress: { max_intensity: 70, min_available_cores: 2 }
  memory_exhaust: { max_memory_percentage: 60, min_free_memory_mb: 2048 }
  network_latency: { max_latency_ms: 1000, allowed_interfaces: ['*'] }
