# Makes the two packages for the other tests.
source "$JW_SOURCE/tests/packaging/common.sh"

rm -rf "$packages"
quietly cpack --config "$JW_BUILD/CPackConfig.cmake" -B "$packages"
suffix=$("$JW_BUILD/bin/jumpwright" --version | cut -d' ' -f2)_$(dpkg --print-architecture).deb
expect "the packages" "$(cd "$packages" && LC_ALL=C ls -- *.deb | xargs)" "jumpwright-dev_$suffix jumpwright_$suffix"
