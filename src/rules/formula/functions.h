/* The built-in functions of the formula language. */
#pragma once

#include "rules/formula/builder.h"

typedef struct BnFunction BnFunction;

typedef struct {
    const BnFunction *function;
    BnNode **arguments;
    guint argument_count;
    BnFormulaSpan span;
} BnCall;

struct BnFunction {
    const char *name;  /* nullptr terminates the table */
    const char *usage; /* untranslated; nullptr for a synonym, which is not offered as completion */
    guint min_arguments, max_arguments;
    BnNode *(*build)(BnBuilder *builder, const BnCall *call);
    BnOperator operation;
    /* If the first argument is a list, the others are evaluated on each of its elements. */
    bool accepts_list;
};

extern const BnFunction bn_formula_functions[];

/* Returns the function that matches `name`, or nullptr. */
const BnFunction *bn_formula_find_function(const char *name);
/* Checks the number of arguments of `call`, and builds its node. */
BnNode *bn_build_call(BnBuilder *builder, const BnCall *call);
