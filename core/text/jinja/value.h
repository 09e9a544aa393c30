#pragma once
#include "core/text/jinja/faults.h"
#include "core/text/marked_text.h"

namespace nibble::jinja {

class Value;
struct Callable;
using List = std::vector<Value>;
using Members = std::vector<std::pair<Value, Value>>; ///< in the order of insertion

/// A Python value as a template sees it. Cheap to copy. Nothing but a namespace can change.
class Value {
public:
    enum class Kind { Undefined, None, Boolean, Integer, Float, String, Sequence, Tuple, Map, Namespace, Function };

    Value() = default;
    /// `name` is for the message, should the value be used.
    static Value undefined(std::string_view name);
    static Value none();
    static Value boolean(bool truth);
    static Value integer(std::int64_t number);
    static Value real(double number);
    static Value string(MarkedText text);
    static Value string(std::string_view text);
    static Value list(List items, Kind kind = Kind::Sequence);
    static Value map(Members members);
    static Value function(Callable callable);
    /// Borrows `members`, so that a namespace which holds itself is still freed.
    static Value nameSpace(Members& members);

    Kind kind() const { return m_kind; }
    bool is(Kind kind) const { return m_kind == kind; }
    bool isAbsent() const { return is(Kind::Undefined) || is(Kind::None); }
    bool isWhole() const { return is(Kind::Boolean) || is(Kind::Integer); }
    bool isNumber() const { return isWhole() || is(Kind::Float); }
    bool isList() const { return is(Kind::Sequence) || is(Kind::Tuple); }
    bool isTrue() const;
    /// Roughly the bytes of all that it holds, counting a shared part each time.
    std::size_t weight() const { return m_weight; }

    /// These throw, naming `operation`, for a value of another kind.
    std::int64_t asInteger(std::string_view operation) const;
    double asReal(std::string_view operation) const;
    const MarkedText& asText(std::string_view operation) const;
    const List& asList(std::string_view operation) const;
    const Members& asMembers(std::string_view operation) const;
    Members& asNamespace(std::string_view operation) const;
    const Callable& asCallable(std::string_view operation) const;
    [[noreturn]] void reject(std::string_view operation) const;

private:
    explicit Value(Kind kind, std::shared_ptr<void> data = {}) : m_kind(kind), m_data(std::move(data)) {}
    void account(const Value& part);
    void require(bool fits, std::string_view operation) const;

    Kind m_kind = Kind::Undefined;
    int m_depth = 0;
    std::size_t m_weight = 0;
    std::int64_t m_bits = 0; ///< of a number
    std::shared_ptr<void> m_data;
};

using Kind = Value::Kind;

struct Statement;
struct Scope;

/// A macro with the scope that it sees, a recursive loop with its scope and depth, a method with its object, or else a
/// global function.
struct Callable {
    std::string name;
    Value self;
    const Statement* macro = nullptr;
    Scope* scope = nullptr;
};

struct Arguments {
    /// The argument given at `position` or by `name`.
    Value get(std::size_t position, std::string_view name, const Value& fallback = {}) const;

    List positional;
    Members named;
};

/// Null if there is none.
const Value* findMember(const Members& members, const Value& key);
const Value* findMember(const Members& members, std::string_view key);
void setMember(Members& members, const Value& key, Value value);

/// Python's ==.
bool operator==(const Value& left, const Value& right);

} // namespace nibble::jinja
