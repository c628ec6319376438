# `make run` and `make test` set up all that they need. CONTRIBUTING.md describes every target.

PREFIX ?= /usr/local
# The last release, whose public API must keep working.
RELEASED ?= 7bc0716

SWIFT_SOURCES = Package.swift Sources Plugins Apps Tests Benchmarks $(addprefix Tutorial/,Package.swift Sources Tests iOS)
SHELL_SCRIPTS = .ci/run Kotlin/native/linking \
	$(shell grep -ls '^\#!/usr/bin/env bash' Scripts/* Kotlin/native/* Tests/Phones/* .github/*)
PYTHON = Scripts/with-python
PYTEST = $(PYTHON) pytest
# These tests spend half their time waiting.
PYTEST_IN_PAIRS = $(PYTEST) --numprocesses 2
# With the runtime linked in, a release starts faster and runs without the toolchain. SwiftPM's own flag does that only
# for programs; the compiler's does it for a JNI library too.
STATIC = --static-swift-stdlib -Xswiftc -static-stdlib -Xswiftc -use-ld=lld
RELEASE = -c release $(if $(filter Linux,$(shell uname)),$(STATIC))

.PHONY: run packages build release generate format lint test test-generated test-swift test-programs test-phones \
	test-kotlin test-swiftui test-servers test-browsers test-full test-soak test-stress test-races test-specs test-dist test-tutorial \
	test-libxml2 fuzz bench docs \
	api-check install dist clean

run: release
	.build/release/headlines --sample top
	.build/release/headlines --sample serve $(if $(PORT),--port $(PORT))

packages:
	@Scripts/need-packages pkg-config libsqlite3-dev libxml2-dev libmicrohttpd-dev libqrencode-dev libcurl4-openssl-dev tzdata

build: packages
	swift build --build-tests -Xswiftc -warnings-as-errors

release: packages
	swift build $(RELEASE) --product headlines

generate: packages
	Scripts/generate-client --all
	Scripts/generate-kotlin

format:
	swift format --in-place --recursive --parallel $(SWIFT_SOURCES)
	$(PYTHON) ruff format --quiet

lint:
	@Scripts/need-packages shellcheck
	swift format lint --strict --recursive --parallel $(SWIFT_SOURCES)
	shellcheck $(SHELL_SCRIPTS)
	$(PYTHON) ruff check
	$(PYTHON) ruff format --check
	$(PYTHON) mypy OpenAPI Benchmarks Tests/StandIns
	Scripts/with-conda biome biome check
	Scripts/with-conda typescript tsc -p .
	Scripts/with-conda typescript tsc -p Sources/TandemWeb/Worker
	Scripts/with-conda actionlint actionlint
	Scripts/test-kotlin lint

test: test-swift test-generated test-programs test-phones

# Side by side on few cores, the simulations would starve the tests that have deadlines.
test-swift: build
	swift test --skip-build --no-parallel

test-generated: build
	Scripts/generate-client --all --check
	Scripts/generate-kotlin --check

test-programs: build
	@Scripts/need-packages chromium chromium-driver faketime openssl zbar-tools
	$(PYTEST_IN_PAIRS)

test-phones: test-kotlin test-swiftui
	@Scripts/need-packages aapt android-framework-res
	$(PYTEST_IN_PAIRS) Tests/Phones

test-kotlin: build
	Scripts/test-kotlin jvm views

test-swiftui: build
	Scripts/check-swiftui

test-servers: build
	@Scripts/need-packages faketime
	$(PYTEST) Tests/Servers

test-browsers: build
	@Scripts/need-packages chromium chromium-driver firefox-esr libnss3-tools webkit2gtk-driver xvfb xauth caddy systemd
	xvfb-run --auto-servernum $(PYTEST) Tests/Browsers

test-full: test test-servers test-browsers test-soak test-stress test-races test-specs test-dist test-tutorial \
	test-libxml2 docs

test-soak: build
	TANDEM_SEEDS=10000 swift test --skip-build --filter 'pagingSurvivesFaults|devicesAgree|accountsLoseNothing|syncedTablesSurvive'
	TANDEM_KILLS=500 $(PYTEST) Tests/EndToEnd/test_soak.py

test-stress: build
	TANDEM_STRESS_SECONDS=600 swift test --skip-build --filter StressTests
	TANDEM_STRESS_SECONDS=600 $(PYTEST) -s Tests/EndToEnd/test_serve_stress.py

test-races: packages
	TANDEM_SEEDS=10 TANDEM_STRESS_SECONDS=600 swift test --no-parallel --sanitize=thread --scratch-path .build/races

test-specs: build
	$(PYTEST) -s Tests/Specs

test-dist:
	Scripts/check-dist

test-tutorial: packages
	Scripts/check-tutorial

test-libxml2: packages
	Scripts/check-libxml2

fuzz: packages
	Scripts/fuzz $(TARGETS)

bench: release
	@Scripts/need-packages newsboat libxml2-utils time chromium chromium-driver
	swift build $(RELEASE) --product probe
	swift build $(RELEASE) --product HeadlinesJNI
	$(PYTHON) python Benchmarks/bench.py .build/release $(PARTS)

docs: build
	Scripts/build-docs

api-check: packages
	Scripts/check-api $(or $(BASE),$(RELEASED))

install: release
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(DESTDIR)$(PREFIX)/share/doc/headlines"
	install -s .build/release/headlines "$(DESTDIR)$(PREFIX)/bin"
	install -m 644 LICENSE docs/headlines.md docs/reading.md docs/feeds.md docs/phone.md docs/web.md \
		docs/accounts.md docs/privacy.md "$(DESTDIR)$(PREFIX)/share/doc/headlines"

dist: release
	name=$$(.build/release/headlines --version | tr ' ' -)-$$(uname -sm | tr 'A-Z ' 'a-z-') && \
		rm -rf "dist/$$name" && $(MAKE) install DESTDIR= PREFIX="dist/$$name" && \
		tar -czf "dist/$$name.tar.gz" -C dist "$$name" && rm -rf "dist/$$name"

clean:
	rm -rf .build dist
