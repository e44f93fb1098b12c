name: Advice
on: workflow_dispatch
permissions:
  contents: read
jobs:
  advice:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false

      - name: Build the context and the prompt
        id: context
        uses: OWNER/slop-advisor@v0.1.0
        with:
          top: 1

      - name: Ask your own model or agent
        if: steps.context.outputs.candidate-count != '0'
        env:
          PROMPT: ${{ steps.context.outputs.prompt-path }}
        run: ./ask-agent < "$PROMPT" > "$RUNNER_TEMP/answer.json"

      - name: Validate the answer
        if: steps.context.outputs.candidate-count != '0'
        uses: OWNER/slop-advisor@v0.1.0
        with:
          context: ${{ steps.context.outputs.context-path }}
          response: ${{ runner.temp }}/answer.json
          model: my-agent
