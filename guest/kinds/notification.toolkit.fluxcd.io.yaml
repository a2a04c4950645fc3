# Flux's notifications. Alerts and Providers have had no status since v1beta3.
docs: https://github.com/fluxcd/notification-controller/blob/main/api/v1beta3/alert_types.go
statusless: [Alert, Provider]
