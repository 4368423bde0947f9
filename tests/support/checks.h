#pragma once

#include <QTest>

/// Checks that a QString contains a piece of text, and shows the whole string if not.
#define VERIFY_CONTAINS(whole, part)                                                                         \
    do {                                                                                                     \
        const QString& checked = (whole);                                                                    \
        QVERIFY2(checked.contains(part), qPrintable(checked));                                               \
    } while (false)
