# The check of the core's symbols refuses each function whose result varies, and lets the exact ones be.
source "$JW_SOURCE/tests/packaging/common.sh"

check() {
    echo "#include <cmath>
        #include <cstdlib>
        double f(double x, float y) { return $1; }" | "$CXX" -O2 -c -x c++ - -o "$scratch/unit.o"
    cmake -DNM=nm -DLIBRARY="$scratch/unit.o" -P "$JW_SOURCE/packaging/cmake/check_symbols.cmake" 2>"$scratch/said"
}
check "std::sqrt(x) + std::fmod(x, y) + std::round(y) + std::logb(x)" || fail "an exact function is refused"
! check "std::sin(y) * std::cos(y) + std::atan2(x, 2.) + std::pow(x, x) + std::hypot(x, 2.) + std::log(y) + std::rand()" ||
    fail "functions that vary are let through"
for name in 'sin(cos)?f' atan2 pow hypot logf rand; do
    grep -qwE "$name" "$scratch/said" || fail "$name is not named"
done
