// Catch2 2 needs one file to hold main(); Catch2 3 ships its own.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
