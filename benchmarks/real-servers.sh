#!/usr/bin/env bash
# Opt-in: runs both adapters against real servers that hold a small model, in a network namespace with loopback only.
# Usage, as root, with ollama and llama-server on PATH: benchmarks/real-servers.sh MODEL.gguf
set -euo pipefail
if [[ ${2:-} != inside ]]; then exec unshare --net bash "$0" "$(realpath "$1")" inside; fi
ip link set lo up
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2> /dev/null; rm -rf "$scratch"' EXIT
wait_for() { for _ in {1..120}; do curl --silent --fail --noproxy '*' "$1" > /dev/null && return; sleep 0.5; done; return 1; }

export OLLAMA_NO_CLOUD=1 OLLAMA_HOST=127.0.0.1:11434 OLLAMA_MODELS=$scratch/models
HOME=$scratch ollama serve &> "$scratch/ollama.log" &
wait_for http://127.0.0.1:11434/api/tags
printf 'FROM %s\n' "$1" > "$scratch/Modelfile"
HOME=$scratch ollama create small --file "$scratch/Modelfile" &> "$scratch/create.log"
digest=$(sha256sum "$OLLAMA_MODELS"/manifests/*/*/small/latest | cut -d' ' -f1)
npx tsx benchmarks/real-server.ts ollama http://127.0.0.1:11434/api/chat small:latest "$digest"

llama-server --model "$1" --alias small --host 127.0.0.1 --port 8080 --ctx-size 8192 --parallel 1 --offline &> "$scratch/llama.log" &
wait_for http://127.0.0.1:8080/health
npx tsx benchmarks/real-server.ts openai-compatible http://127.0.0.1:8080/v1/chat/completions small "$digest"
