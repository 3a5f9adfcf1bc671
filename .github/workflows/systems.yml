# The student's side on real Windows and macOS.
name: Systems
on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  student:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - run: rustup update stable && rustup default stable
        shell: bash
      - run: .ci/student
        shell: bash
