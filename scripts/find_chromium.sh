#!/bin/sh
# Makes sure that the browser tests have a Chromium. Usage: find_chromium.sh PYTHON
set -eu
python=$1

if "$python" -c 'import sys; from tests.support.chromium import installed_chromium as c; sys.exit(not c())'; then
    exit 0
fi
if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium
else
    "$python" -m playwright install chromium
fi
