#pragma once

#include <gtest/gtest.h>

/// That a message holds some words, without the cost of compiling GoogleMock.
#define EXPECT_SAYS(text, words) EXPECT_PRED_FORMAT2(testing::IsSubstring, words, text)
