#pragma once

#include <QTest>

#include <functional>

/// Files a test class under the NAME of its test_NAME.cpp.
bool registerTest(const char* file, std::function<QObject*()> create) noexcept;

template <class Test>
QObject* createTest()
{
    return new Test;
}

#define NC_TEST(Class) static const bool registered##Class = registerTest(__FILE__, createTest<Class>);
