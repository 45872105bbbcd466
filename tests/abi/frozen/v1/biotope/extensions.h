/* A plugin's optional abilities, which the host asks `biotope_plugin.extension` for by id. Part of the ABI in plugin.h.
 * SPDX-License-Identifier: MIT */
#ifndef BIOTOPE_EXTENSIONS_H
#define BIOTOPE_EXTENSIONS_H

#include "plugin.h"

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Explaining an agent in the inspector, such as its genome as a program. ---- */

#define BIOTOPE_EXPLAIN_ID "biotope.explain/1"

enum {
    BIOTOPE_LINE_CURRENT = 1, /* highlighted: where the agent is in its program */
    BIOTOPE_LINE_RECENT = 2,  /* used in its last turn */
    BIOTOPE_LINE_FOLDED = 4   /* hidden until asked for: it can never be reached */
};

typedef struct biotope_line {
    uint32_t size;
    uint32_t flags;
    const char* label;
    const char* text;
    uint64_t uses; /* since the agent was first watched */
} biotope_line;

typedef struct biotope_explain {
    uint32_t size;
    /* Adds the lines of an agent that `list` has just given; none if there is nothing to say. */
    biotope_status (*explain)(const void* self, const biotope_agent* agent,
                              void (*add)(void* context, const biotope_line* line), void* context);
    /* Starts tracing this agent and no other; 0 stops. A trace is no part of the state. May be null. */
    biotope_status (*watch)(void* self, uint64_t id);
} biotope_explain;

/* ---- Offering to run a Life pattern file that is opened on its own. ---- */

#define BIOTOPE_PATTERNS_ID "biotope.patterns/1"

typedef struct biotope_patterns {
    uint32_t size;
    const char* config;    /* a config's text, of an empty world; the host sizes it and adds the pattern */
    const char* kind;      /* what the pattern's live cells become */
    const char* rule_path; /* the parameter that takes the file's rule, dotted */
} biotope_patterns;

#ifdef __cplusplus
}
#endif
#endif
