#include "core/compute/plain_rounding.h"

#include <QTest>

#include <cmath>

using namespace nibble;

class PlainRoundingTest : public QObject {
    Q_OBJECT

private slots:
    void picksTheNearestCodes()
    {
        // Groups of 4 and a short one. The first peak is positive, so its scale is negative.
        const Matrix dense = denseMatrix(1, 11, {4, -1.1F, 0.2F, -3.9F, -16, 0.9F, 1.1F, 13, 0, 0, 0});
        const Matrix rounded = roundToNearest(dense, symmetricShape(dense.shape, 4, 4));
        QCOMPARE(rounded.scales, (std::vector<float>{-0.5F, 2, 0}));
        std::vector<float> weights(11);
        rounded.decodeRow(0, weights);
        QCOMPARE(weights, (std::vector<float>{4, -1, 0, -3.5F, -16, 0, 2, 14, 0, 0, 0}));
        QCOMPARE(rounded.data.size(), 6U);
        QCOMPARE(rounded.data.data()[0], 0xA0); // codes 0 and 10, the even column in the low nibble
    }

    void scalesFitAHalf()
    {
        QCOMPARE(storableScale(-1e9F), -65504.0F);
        QVERIFY(storableScale(1e-12F) == 0x1p-24F);
        QVERIFY(storableScale(0) == 0);
        QVERIFY(storableScale(0.1F) == 0.0999755859375F);
    }

    void aNotANumberIsNotRoundedAway()
    {
        const Matrix dense = denseMatrix(1, 2, {1, std::nanf("")});
        QVERIFY(!allFinite(roundToNearest(dense, symmetricShape(dense.shape, 8, 64)).scales));
    }
};

QTEST_APPLESS_MAIN(PlainRoundingTest)
#include "plain_rounding_test.moc"
