# The default policy: anything goes in test and development, little in staging, nothing anywhere else.
global:
  auto_detect_environment: true

environment_detection:
  classification_rules:
    - name: production
      patterns:
        hostname:
          [
            'prod',
            'prd',
            'prod[._0-9-]*',
            '*[._-]prod',
            '*[._-]prod[._0-9-]*',
            '*production*',
            'prd[._0-9-]*',
            '*[._-]prd',
            '*[._-]prd[._0-9-]*',
          ]
        kube_context: ['prod', 'prod[._0-9-]*', '*[._/@-]prod', '*[._/@-]prod[._0-9-]*', '*production*', '*prd*']
    - name: staging
      patterns:
        hostname:
          [
            '*staging*',
            'stage[._0-9-]*',
            '*[._-]stage',
            '*[._-]stage[._0-9-]*',
            'stg[._0-9-]*',
            '*[._-]stg',
            '*[._-]stg[._0-9-]*',
          ]
        kube_context: ['*staging*', 'stage', 'stage-*', '*[._/@-]stage', 'stg-*', '*[._/@-]stg']
    - name: development
      patterns:
        hostname: ['dev-*', '*-dev', '*-dev-*', '*development*']
        kube_context: ['dev', 'dev-*', '*[_/@-]dev', '*-dev-*', '*development*']
    - name: test
      patterns:
        hostname: ['test-*', '*-test', '*-test-*', '*testing*']
        kube_context: ['test', 'test-*', '*[_/@-]test', '*-test-*', '*testing*']

environment_policies:
  production:
    enabled: false
  staging:
    enabled: true
    max_duration: 30m
    allowed_experiment_types: [cpu_stress, memory_exhaust, network_latency]
    protected_services: [database, auth, payment, user-data]
    require_confirmation: true
  development:
    enabled: true
    max_duration: 2h
    allowed_experiment_types: ['*']
  test:
    enabled: true
    max_duration: 2h
    allowed_experiment_types: ['*']
    experiment_safety:
      cpu_stress: { min_available_cores: 0 }
  default: # unknown environments
    enabled: false

experiment_safety:
  cpu_stress: { max_intensity: 90, min_available_cores: 1 }
  memory_exhaust: { max_memory_percentage: 80, min_free_memory_mb: 512 }
  network_latency: { max_latency_ms: 5000, allowed_interfaces: ['*'] }
