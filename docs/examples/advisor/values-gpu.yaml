backend: vllm-sr
weightsClaim: advisor-router-models
tolerations:
  - { key: nvidia.com/gpu, operator: Exists, effect: NoSchedule }
router:
  # Replace this with your build of the router for your GPU. It must run as user 1000.
  image: registry.example/semantic-router:gpu
  args: [--secure=false]
  configMap: advisor-router
  resources:
    requests: { cpu: "1", memory: 3Gi }
    limits: { memory: 7Gi, nvidia.com/gpu: 1 }
