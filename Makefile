# Every target sets up what it needs. ARGS passes further flags to its command.
BIN := .venv/bin
POPPERLY := $(BIN)/popperly

# $(call flag,--name,VARIABLE). The shell reads the value from its environment, so it stays text.
flag = $(if $($2),$1 "$${$2}")

.PHONY: help setup eval learn paper repl bench test lint

help:
	@echo 'make eval [MODEL=] [DATA=] [LIMIT=] [METHODS=] [OUT=]   measure a model'
	@echo 'make learn [MODEL=] [DATA=] [POPPER=]   learn the rule table'
	@echo 'make paper [DATA=] [LIMIT=] [OUT=]      run the five models of the paper'
	@echo 'make repl [RUN=]      a Prolog prompt over a run (default: the latest) or a trace file'
	@echo 'make bench [ONLY=]    measure speed against peers'
	@echo 'make test | lint | setup'

# SWI-Prolog's pack_install runs these wherever it finds a Makefile. A pack needs no build.
.PHONY: install check distclean
install distclean: ;
check:
	@$${SWIPL:-swipl} --on-error=status -g true -t halt prolog/popperly.pl

setup: .venv/ready

.venv/ready: pyproject.toml scripts/setup.sh
	@scripts/setup.sh

eval: setup
	@$(POPPERLY) eval $(call flag,--model,MODEL) $(call flag,--data,DATA) \
		$(call flag,--limit,LIMIT) $(call flag,--methods,METHODS) $(call flag,--out,OUT) $(ARGS)

learn: setup
	@$(POPPERLY) learn $(call flag,--model,MODEL) $(call flag,--data,DATA) \
		$(call flag,--out,OUT) $(ARGS)

paper: setup
	@$(POPPERLY) paper $(call flag,--data,DATA) $(call flag,--limit,LIMIT) \
		$(call flag,--out,OUT) $(ARGS)

repl: setup
	@latest=$$(ls -t runs/*/results.jsonl 2>/dev/null | head -n 1); latest=$${latest%/*}; \
		$(POPPERLY) repl "$${RUN:-$${latest:-examples/traces.jsonl}}" $(ARGS)

bench: setup
	@$(BIN)/python -m bench $${ONLY}

test: setup
	$(BIN)/python -m pytest $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	@for file in $$(find prolog bk -name '*.pl' -exec grep -l '^:- module' {} +); do \
		$(BIN)/swipl -q -p popperly=prolog/popperly --on-warning=status --on-error=status -g list_undefined -t halt $$file \
		|| exit 1; done
