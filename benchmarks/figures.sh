#!/usr/bin/env bash
# Prints every table of docs/figures.md. That page gives the arguments.
set -euo pipefail
peer=$1 repomix=$2 encoder=$3 clones=$4
here=$(cd "$(dirname "$0")" && pwd)
measure() { "$here/../node_modules/.bin/tsx" "$here/$1.ts" "${@:2}"; }
for_context=("$clones"/{httpx,cobra,hono,sinatra,clap,json-java})
for_gate=("$clones"/{requests,logrus,serde-json,javapoet,ky})

measure speed --peer "$peer" --repomix "$repomix" --runs 5 "${for_context[@]}"
measure scale --peer "$peer"
measure commands --runs 3
measure context-quality --peer "$peer" --commits 20 "${for_context[@]}"
measure scan-agreement --peer "$peer" "${for_context[@]}"
measure gate-cases --batch f
measure gate-history --commits 250 "${for_gate[@]}"
measure advisor-service --model "$encoder"
