#!/bin/sh
# Build .venv: SWI-Prolog, a bridge to it, PyTorch and popperly itself.
# PYTHON chooses the interpreter and SWIPL the SWI-Prolog. SUDO=sudo allows apt for non-root users.
set -eu
cd "$(dirname "$0")/.."
venv=$PWD/.venv
torch_version=2.13.0
janus_needs=90112

have() { command -v "$1" >/dev/null 2>&1; }
say() { echo "setup: $*" >&2; }
fail() { say "$@"; exit 2; }
pip() { "$venv/bin/python" -m pip --quiet --disable-pip-version-check "$@" >&2; }
suits_janus() {
    version=$("$1" --dump-runtime-variables | sed -n 's/^PLVERSION="\([0-9]*\)";/\1/p')
    [ "${version:-0}" -ge $janus_needs ]
}

from_conda() {
    for manager in micromamba mamba conda; do
        have $manager || continue
        say "installing SWI-Prolog with $manager"
        $manager create --yes --quiet --prefix "$venv/swipl" --override-channels \
            --channel conda-forge swi-prolog >&2 && return 0
    done
    return 1
}

from_system() {
    if have brew; then
        brew install swi-prolog >&2
    elif have apt-get && { [ "$(id -u)" = 0 ] || [ -n "${SUDO:-}" ]; }; then
        say "installing SWI-Prolog with apt"
        ${SUDO:-} apt-get update -qq >&2
        ${SUDO:-} apt-get install -qq --yes swi-prolog-nox >&2
    elif have apt-get; then
        fail "SWI-Prolog is missing: run 'sudo apt-get install swi-prolog-nox', then make again"
    else
        fail "SWI-Prolog is missing: install it (or micromamba, conda or brew), then make again"
    fi
}

# One that is new enough for janus comes first; an older one serves through pyswip.
find_swipl() {
    if [ -n "${SWIPL:-}" ]; then
        command -v "$SWIPL" || fail "SWIPL=$SWIPL is not a program"
    elif have swipl && suits_janus swipl; then
        command -v swipl
    elif [ -x "$venv/swipl/bin/swipl" ] || from_conda; then
        echo "$venv/swipl/bin/swipl"
    else
        have swipl || from_system
        command -v swipl
    fi
}

# On Linux the usual torch brings gigabytes of CUDA, which a machine without a GPU can skip.
install_torch() {
    "$venv/bin/python" -c 'import importlib.util as u; exit(not u.find_spec("torch"))' && return
    if [ "$(uname)" != Linux ] || nvidia-smi -L >/dev/null 2>&1; then return; fi
    say "installing PyTorch for the CPU"
    pip install "torch==$torch_version+cpu" 2>/dev/null ||
        pip install "torch==$torch_version" --index-url "${TORCH_INDEX:-$cpu_index}" ||
        fail "cannot install PyTorch's CPU build; set TORCH_INDEX to an index that has it"
}
cpu_index=https://download.pytorch.org/whl/cpu

python=${PYTHON:-python3}
"$python" -c 'import sys; exit(sys.version_info < (3, 11))' 2>/dev/null ||
    fail "Python 3.11 or later is needed; name one with PYTHON="
[ -x "$venv/bin/pip" ] || "$python" -m venv "$venv" ||
    fail "cannot make a virtual environment; on Debian and Ubuntu, install python3-venv"

swipl=$(find_swipl)
case $swipl in /*) ;; *) swipl=$PWD/$swipl ;; esac
[ "$swipl" = "$venv/bin/swipl" ] || ln -sf "$swipl" "$venv/bin/swipl"

install_torch
say "installing popperly"
pip install --editable ".[local,hosted,dev]"
# janus links to the swipl that it was built with, so a cached build will not do.
pip uninstall --yes janus-swi 2>/dev/null
if ! suits_janus "$swipl"; then
    say "this SWI-Prolog is older than 9.1.12: using pyswip"
elif ! (PATH=$(dirname "$swipl"):$PATH && pip install --no-cache-dir "janus-swi>=1.5.3,<2" 2>/dev/null); then
    say "janus-swi did not build (it needs a C compiler): using pyswip"
fi
touch "$venv/ready"
