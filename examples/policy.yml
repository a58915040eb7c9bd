# yaml-language-server: $schema=../schemas/policy.schema.json
# A policy to start from: save it as .github/chaos-policy.yml. docs/safety.md explains each key.
extends: default

global:
  environment_allowlist: [non-prod]
  kill_switch: { file: /run/chaos.stop }
  max_targets: 5
  ttl: 2h

environment_policies:
  staging:
    max_duration: 10m
    allowed_experiment_types: [cpu_stress, memory_exhaust, 'network_*', pod_kill]
    protected_services: [database, auth, payment, 'ledger-*']
    allowed_targets:
      hosts: ['*.staging.example.com']
      contexts: [staging]
      namespaces: [shop]

    # Only a job that has passed this GitHub environment's protection rules, and only with two people's approval.
    github_environments: [chaos-sre]
    required_approvals: 2

    # The policy's own probe, so that the guardrails do not depend on what an experiment chooses to measure.
    probes:
      - { name: storefront, type: http, url: 'https://shop.staging.example.com/health', rate: 20 }
    stop_conditions: [error_rate > 5%, SLO breach, manual abort]
    slo_guardrails: [storefront.availability > 99.9%, storefront.latency_p99 < 500ms]
    kill_switch: { label: chaos-stop }
    rollback_verification: true

    enterprise_controls:
      business_hours_only: true
      allowed_hours: { start: '09:00', end: '16:00', timezone: Europe/Berlin, exclude_weekends: true }

notifications:
  slack:
    enabled: false
    webhook_url: ${SLACK_WEBHOOK_URL}
    notify_on_violations: true
