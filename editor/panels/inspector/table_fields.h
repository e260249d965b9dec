#pragma once

#include "editor/panels/inspector/field.h"

#include <algorithm>

namespace jw::inline panels {

/// Calls a function on each of the owners that an edit is to change.
template <class Owner> using OwnerEditor = std::function<void(EditBuilder&, const std::function<void(Owner&)>&)>;

/// The rows of one table that all of the owners have, and whether they agree on each.
template <class Owner> struct SharedRows {
    struct Row {
        const Property<Owner>* property;
        bool mixed = false;
    };
    const Owner* first = nullptr;
    std::vector<Row> rows;

    /// The owners must share a table.
    void add(const Owner& owner) {
        if (!first) {
            first = &owner;
            for (const Property<Owner>& property : propertiesOf(owner))
                if (!property.internal && property.appliesTo(owner))
                    rows.push_back({&property});
            return;
        }
        bool dropped = false;
        for (Row& row : rows) {
            if (!row.property->appliesTo(owner)) {
                row.property = nullptr;
                dropped = true;
            } else if (!row.mixed) {
                row.mixed = !row.property->same(*first, owner);
            }
        }
        if (dropped)
            std::erase_if(rows, [](const Row& row) { return !row.property; });
    }
};

/// A field for each row, which writes to the property of that key in each owner.
template <class Owner>
void addTableFields(FieldSections& sections, const SharedRows<Owner>& shared, const QString& prefix,
                    const OwnerEditor<Owner>& editEach) {
    for (const auto& row : shared.rows) {
        const Property<Owner>* property = row.property;
        const auto own = [property](const Owner& owner) {
            const PropertyTable<Owner> table = propertiesOf(owner);
            const bool inTable = !std::less()(property, table.data()) && !std::less()(&table.back(), property);
            return inTable ? property : findProperty(owner, property->key);
        };
        Field field = fieldFor(*property, prefix);
        field.value = property->get(*shared.first);
        field.mixed = row.mixed;
        field.write = [editEach, own](EditBuilder& edit, const Value& value) {
            editEach(edit, [&](Owner& owner) {
                if (const Property<Owner>* target = own(owner))
                    setProperty(owner, *target, value);
            });
        };
        if (!property->always && (row.mixed || !property->same(*shared.first, defaultsOf(*shared.first))))
            field.reset = [editEach, own](EditBuilder& edit) {
                editEach(edit, [&](Owner& owner) {
                    if (const Property<Owner>* target = own(owner))
                        setProperty(owner, *target, target->get(defaultsOf(owner)));
                });
            };
        sectionOf(sections, property->section).fields.push_back(std::move(field));
    }
}

} // namespace jw::inline panels
