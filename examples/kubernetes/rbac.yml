# The least that chaos-action needs in one namespace:
#   kubectl apply --namespace shop --filename rbac.yml
apiVersion: v1
kind: ServiceAccount
metadata:
  name: chaos-action
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: chaos-action
rules:
  # Only pod_kill needs delete.
  - apiGroups: ['']
    resources: [pods]
    verbs: [list, delete]
  # For a network fault's peer, whose traffic goes to a Service's address.
  - apiGroups: ['']
    resources: [services]
    verbs: [list]
  # Add the kinds of your own chaos_mesh manifests, such as dnschaos or timechaos.
  - apiGroups: [chaos-mesh.org]
    resources: [podchaos, networkchaos, stresschaos]
    verbs: [create, get, list, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: chaos-action
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: chaos-action
subjects:
  - kind: ServiceAccount
    name: chaos-action
