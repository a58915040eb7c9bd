# Every key of the Tiny Chaos Framework's policy format, written the way that its files are.
global:
  max_duration: 120
  require_confirmation: true
  auto_detect_environment: true

environment_detection:
  cloud_providers:
    aws: { metadata_url: '${STAND_IN}/latest/meta-data/', timeout: 20 }
    gcp: { metadata_url: '${STAND_IN}/computeMetadata/v1/', timeout: 20 }
    azure: { metadata_url: '${STAND_IN}/metadata/instance/', timeout: 20 }
  classification_rules:
    - name: 'production'
      patterns:
        hostname: ['till-*']
        environment_vars: ['SITE=shopfloor']
        cloud_tags: ['ring=outer']
    - name: 'staging'
      patterns:
        cloud_tags: ['ring=inner']

environment_policies:
  production:
    enabled: false
    max_duration: 0
    allowed_experiment_types: []
    protected_services: ['*']
  staging:
    enabled: true
    allowed_experiment_types: ['memory_exhaust']
    protected_services: ['ledger']
    require_confirmation: true
    require_approval: true
  default:
    enabled: false

experiment_safety:
  cpu_stress: { max_intensity: 40, min_available_cores: 1 }
  memory_exhaust: { max_memory_percentage: 25, min_free_memory_mb: 100 }
  network_latency: { max_latency_ms: 300, allowed_interfaces: ['eth0'] }

service_discovery:
  kubernetes: { enabled: true, namespace_patterns: ['vault-*'] }
  consul: { enabled: true, url: '${STAND_IN}', protected_service_tags: ['keep'] }

notifications:
  slack:
    enabled: true
    webhook_url: '${SLACK_WEBHOOK_URL}'
    channel: '#drills'
    notify_on_violations: true
    notify_on_experiments: true
  email:
    enabled: true
    smtp_server: '${SMTP_SERVER}'
    recipients: ['sre@acme.test']

audit:
  log_safety_decisions: true
  log_file: './logs/drills.log'
  include_experiment_details: true
  retain_logs_days: 30

enterprise_controls:
  business_hours_only: true
  allowed_hours: { start: '09:00', end: '09:01', timezone: 'Europe/Lisbon', exclude_weekends: true }
  change_management: { require_change_ticket: true, ticket_pattern: "OPS-\\d+" }
  compliance:
    require_data_classification: true
    allowed_data_classifications: ['public']
    require_business_justification: true
