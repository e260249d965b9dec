#pragma once

#include <QByteArrayView>
#include <QtEndian>

namespace jw::inline qt {

/// Reads little-endian fields in turn. Past the end it gives zeros, and remembers that it did.
class ByteCursor {
public:
    explicit ByteCursor(QByteArrayView bytes = {}) : rest_(bytes) {}

    bool overran() const { return overran_; }
    QByteArrayView rest() const { return rest_; }

    QByteArrayView take(qint64 count) {
        overran_ = overran_ || count < 0 || count > rest_.size();
        const QByteArrayView taken = overran_ ? QByteArrayView() : rest_.first(count);
        rest_ = overran_ ? QByteArrayView() : rest_.sliced(count);
        return taken;
    }
    int byte() { return number<quint8>(); }
    int word() { return number<quint16>(); }
    int signedWord() { return number<qint16>(); }
    quint32 doubleWord() { return number<quint32>(); }
    /// After a word that has its length.
    QByteArrayView text() { return take(word()); }

private:
    template <class Number> Number number() {
        const QByteArrayView bytes = take(sizeof(Number));
        return overran_ ? Number{} : qFromLittleEndian<Number>(bytes.data());
    }

    QByteArrayView rest_;
    bool overran_ = false;
};

} // namespace jw::inline qt
