#!/usr/bin/env bash
# Prints every table of docs/figures.md. That page gives the arguments.
set -euo pipefail
peer=$1 codegraph=$2 checkwash=$3 encoder=$4 clones=$5
here=$(cd "$(dirname "$0")" && pwd)
measure() { "$here/../node_modules/.bin/tsx" "$here/$1.ts" "${@:2}"; }
for_speed=("$clones"/{bytes,commons-text,isort,markdown-it,testify,thor})
for_context=("$clones"/{httpx,cobra,hono,sinatra,clap,json-java})
for_gate=("$clones"/{aiohttp-session,asgiref,avvio,backoff,c12,commons-fileupload,dot-prop,dotenv,fastify-compress,FastRoute}
  "$clones"/{flask-login,freezegun,go-retryablehttp,pytest-xdist,send,tempfile,tinydb,tinypool,ttlcache,walkdir})

measure speed --peer "$peer" --runs 5 "${for_speed[@]}"
measure change-speed --codegraph "$codegraph" --checkwash "$checkwash" --commits 3 --runs 1 "${for_speed[@]}"
measure scale --peer "$peer"
measure commands --runs 3
measure context-quality --peer "$peer" --commits 20 "${for_context[@]}"
measure scan-agreement --peer "$peer" "${for_context[@]}"
measure gate-planted --commits 10 "${for_gate[@]}"
measure gate-history --commits 110 "${for_gate[@]}"
measure gate-cases --batch q
measure advisor-service --model "$encoder"
