backend: onnx
replicas: 2
# Its root holds tokenizer.json, tokenizer_config.json and onnx/model_quantized.onnx.
# Replicas on several nodes need a ReadOnlyMany volume.
weightsClaim: advisor-encoder
# No CPU limit: a throttled answer would miss the client's timeout.
resources:
  requests: { cpu: "2", memory: 512Mi }
  limits: { memory: 1Gi }
