/* The compiled form of a formula: a typed expression tree in which every name is resolved. */
#pragma once

#include "base/error.h"
#include "rules/formula/formula.h"

#include <gmp.h>

typedef enum : int {
    /* Binary */
    BN_OPERATOR_ADD,
    BN_OPERATOR_SUBTRACT,
    BN_OPERATOR_MULTIPLY,
    BN_OPERATOR_DIVIDE,
    BN_OPERATOR_POWER,
    BN_OPERATOR_MIN,
    BN_OPERATOR_MAX,
    BN_OPERATOR_MODULO,
    /* These round the first operand to a multiple of the second. */
    BN_OPERATOR_ROUND,
    BN_OPERATOR_ROUND_DOWN, /* towards 0 */
    BN_OPERATOR_ROUND_UP,   /* away from 0 */
    BN_OPERATOR_FLOOR,
    BN_OPERATOR_CEILING,
    /* These five yield a flag. */
    BN_OPERATOR_EQUAL,
    BN_OPERATOR_SAME_KEY, /* compares the bytes of two texts */
    BN_OPERATOR_LESS,
    BN_OPERATOR_LESS_EQUAL,
    BN_OPERATOR_CONTAINS,
    BN_OPERATOR_CONCATENATE,
    /* Unary */
    BN_OPERATOR_ABSOLUTE,
    BN_OPERATOR_NOT,
    BN_OPERATOR_TO_FLAG,
    BN_OPERATOR_TO_NUMBER,
    BN_OPERATOR_TO_TEXT,
} BnOperator;

typedef enum : int {
    BN_NODE_CONSTANT,
    BN_NODE_NAME,      /* operands: the link that it is read through, if any */
    BN_NODE_OPERATION, /* operands: one or two, for `operation` */
    BN_NODE_IF,        /* operands: the condition and both branches */
    BN_NODE_SELECT,    /* operands: the key, and the default if any */
    BN_NODE_DICE,      /* operands: the count and the sides */
    BN_NODE_FOLD,      /* operands: the list, the value of an element, and the filter if any */
} BnNodeKind;

typedef struct BnNode BnNode;

typedef struct {
    const BnNode *key; /* has no dice */
    const BnNode *result;
} BnCase;

/* The `frame` of a global name. Frame 0 is the formula's record, and each enclosing BN_NODE_FOLD
 * adds a frame for its current element. */
constexpr int BN_GLOBAL_FRAME = -1;

struct BnNode {
    BnNodeKind kind;
    BnValueType type;
    /* A BN_NODE_FOLD combines its values with it. A BN_NODE_SELECT takes the first case whose key
     * is BN_OPERATOR_EQUAL to its own, or the last that is BN_OPERATOR_LESS_EQUAL. */
    BnOperator operation;
    BnFormulaSpan span;
    bool has_dice;
    bool is_term; /* bn_formula_explain() shows its value */
    const BnNode *operands[3];
    BnValue constant;
    const BnFormulaName *name;
    const BnFormulaChoice *argument;
    int frame;     /* of a BN_NODE_NAME without a link, or the one that a BN_NODE_FOLD adds */
    int reference; /* index of the BnFormulaReference of a BN_NODE_NAME */
    GArray *cases; /* BnCase */
};

struct BnFormula {
    char *text;
    BnFormulaEnvironment environment;
    const BnNode *root;
    GPtrArray *nodes;   /* owns the BnNodes, which may share operands */
    GArray *references; /* BnFormulaReference */
    GStringChunk *literals;

    /* The state of the latest evaluation */
    GPtrArray *texts;         /* char *: computed text */
    GPtrArray *large_numbers; /* mpq_ptr; see rules/formula/operators.h */
    gint64 step_count;
    BnFormulaSpan error_span;
};

/* Allocate a GMP fraction with the value 0, and free it. */
mpq_ptr bn_formula_new_mpq(void);
void bn_formula_free_mpq(gpointer number);

/* Returns a formula without nodes. */
BnFormula *bn_formula_new(const BnFormulaEnvironment *environment, const char *text);
/* Returns a copy of `node` that `formula` owns. It has dice if one of its operands does. */
BnNode *bn_formula_add_node(BnFormula *formula, BnNode node);
/* Sets `error` to the message with the position of `span`, and returns false. */
bool bn_formula_set_error(BnFormula *formula, BnFormulaSpan span, GError **error, BnError code,
                          const char *format, ...) G_GNUC_PRINTF(5, 6);
/* Adds `step_count` to the cost of the evaluation, and fails above BN_FORMULA_MAX_STEPS. */
[[nodiscard]] bool bn_formula_add_steps(BnFormula *formula, const BnNode *node, gint64 step_count,
                                        GError **error);
