//! Tells a kind that has nothing to wait for from one that does not exist.

/// The kinds that have a rule.
const RULED: &[&str] = &[
    "APIService",
    "CertificateSigningRequest",
    "ComponentStatus",
    "CronJob",
    "CustomResourceDefinition",
    "DaemonSet",
    "Deployment",
    "HorizontalPodAutoscaler",
    "Ingress",
    "Job",
    "Namespace",
    "Node",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "Pod",
    "PodDisruptionBudget",
    "ReplicaSet",
    "ReplicationController",
    "Service",
    "StatefulSet",
    "VolumeAttachment",
];

/// Whether a kind that got no rule is misspelt, cut off or in the wrong group.
pub fn is_slip(group: &str, kind: &str) -> bool {
    // The oldest groups are complete. The others still gain kinds.
    let others: &[&str] = match group {
        "" => &[
            "Binding",
            "ConfigMap",
            "Endpoints",
            "Event",
            "LimitRange",
            "PodTemplate",
            "ResourceQuota",
            "Secret",
            "ServiceAccount",
        ],
        "apps" => &["ControllerRevision"],
        "autoscaling" => &["Scale"],
        "batch" => &[],
        "extensions" => &["NetworkPolicy", "PodSecurityPolicy"],
        "policy" => &["Eviction", "PodSecurityPolicy"],
        _ => return !kind.starts_with(char::is_uppercase) || RULED.iter().any(|ruled| resembles(kind, ruled)),
    };
    !others.contains(&kind)
}

/// Whether `kind` is `ruled` in any case, the start of it, or its plural.
fn resembles(kind: &str, ruled: &str) -> bool {
    kind.bytes().zip(ruled.bytes()).all(|(one, other)| one.eq_ignore_ascii_case(&other))
        && matches!(kind.get(ruled.len()..), None | Some("" | "s" | "es"))
}
