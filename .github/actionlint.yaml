self-hosted-runner:
  labels: [slop-advisor-benchmark]
