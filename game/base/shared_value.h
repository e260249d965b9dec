#pragma once

#include <atomic>
#include <memory>

namespace jw::inline base {

/// A value that costs nothing while it is the default, and that copies share until one of them is edited.
/// Copies may be read on other threads: once shared, a cell is never written again.
template <class T> class SharedValue {
public:
    SharedValue() = default;
    SharedValue(const SharedValue& other) : cell_(other.cell_) {
        if (cell_)
            cell_->shared.store(true, std::memory_order_relaxed);
    }
    SharedValue(SharedValue&&) noexcept = default;
    SharedValue& operator=(const SharedValue& other) {
        if (this != &other)
            *this = SharedValue(other);
        return *this;
    }
    SharedValue& operator=(SharedValue&&) noexcept = default;
    ~SharedValue() = default;

    const T& operator*() const { return cell_ ? cell_->value : fallback(); }
    const T* operator->() const { return &**this; }
    bool operator==(const SharedValue& other) const { return cell_ == other.cell_ || **this == *other; }

    /// The reference is good until this value is next copied.
    T& edit() {
        if (!cell_ || cell_->shared.load(std::memory_order_relaxed))
            cell_ = std::make_shared<Cell>(**this);
        return cell_->value;
    }

private:
    struct Cell {
        explicit Cell(T initial) : value(std::move(initial)) {}
        T value;
        std::atomic<bool> shared = false;
    };
    static const T& fallback() {
        static const T value{};
        return value;
    }
    std::shared_ptr<Cell> cell_;
};

} // namespace jw::inline base
