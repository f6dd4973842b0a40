# Every target installs what it needs, and no more. ARGS passes further flags to its command.
BIN := .venv/bin
POPPERLY := $(BIN)/popperly
JOBS ?= logical
.NOTPARALLEL:

# $(call flag,--name,VARIABLE). The shell reads the value from its environment, so it stays text.
flag = $(if $($2),$1 "$${$2}")

# $(call extra,WORDS): what a model that these words name needs.
extra = $(if $(findstring openai:,$1)$(findstring anthropic:,$1),hosted,local)
model = $(if $(value MODEL),--model $(value MODEL)) $(value ARGS)

.PHONY: help setup eval learn paper repl bench test lint

help:
	@echo 'make eval [MODEL=] [DATA=] [LIMIT=] [METHODS=] [OUT=]   measure a model'
	@echo 'make learn [MODEL=] [DATA=] [POPPER=]   learn the rule table'
	@echo 'make paper [DATA=] [LIMIT=] [OUT=]      run the five models of the paper'
	@echo 'make repl [RUN=]      a Prolog prompt over a run (default: the latest) or a trace file'
	@echo 'make bench [ONLY=]    measure speed against peers'
	@echo 'make test [JOBS=] | lint | setup'

# SWI-Prolog's pack_install runs these wherever it finds a Makefile. A pack needs no build.
.PHONY: install check distclean
install distclean: ;
check:
	@$${SWIPL:-swipl} --on-error=status -g true -t halt prolog/popperly.pl

setup: .venv/ready

# A file in .venv marks each part that is installed. The link to swipl breaks with an emptied cache.
SOURCES := pyproject.toml scripts/setup.sh $(BIN)/swipl
PARTS := .venv/has-base .venv/has-local .venv/has-hosted
$(BIN)/swipl: ;

.venv/ready: $(SOURCES)
	@scripts/setup.sh local hosted dev && touch $@ $(PARTS)

$(PARTS): .venv/has-%: $(SOURCES)
	@scripts/setup.sh $(filter-out base,$*) && touch $@ .venv/has-base

eval: .venv/has-$(call extra,$(model))
	@$(POPPERLY) eval $(call flag,--model,MODEL) $(call flag,--data,DATA) \
		$(call flag,--limit,LIMIT) $(call flag,--methods,METHODS) $(call flag,--out,OUT) $(ARGS)

learn: .venv/has-$(if $(findstring --model,$(model)),$(call extra,$(model)),base)
	@$(POPPERLY) learn $(call flag,--model,MODEL) $(call flag,--data,DATA) \
		$(call flag,--out,OUT) $(ARGS)

paper: .venv/has-local .venv/has-hosted
	@$(POPPERLY) paper $(call flag,--data,DATA) $(call flag,--limit,LIMIT) \
		$(call flag,--out,OUT) $(ARGS)

repl: .venv/has-base
	@latest=$$(ls -t runs/*/results.jsonl 2>/dev/null | head -n 1); latest=$${latest%/*}; \
		$(POPPERLY) repl "$${RUN:-$${latest:-examples/traces.jsonl}}" $(ARGS)

bench: setup
	@$(BIN)/python -m bench $${ONLY}

test: setup
	$(BIN)/python -m pytest -n $(JOBS) $(ARGS)

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	@$(BIN)/swipl -q -p popperly=prolog/popperly --on-warning=status --on-error=status -t halt \
		-g 'current_prolog_flag(argv, Files), forall(member(File, Files), use_module(File, []))' \
		-g list_undefined -- $$(find prolog bk -name '*.pl' -exec grep -l '^:- module' {} +)
