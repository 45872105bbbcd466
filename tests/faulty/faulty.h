/* A small sound rule set with one fault switched on by name. See CMakeLists.txt. */
#ifndef FAULTY_H
#define FAULTY_H

#include <biotope/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

/* This library's id, and the default of its parameter `fault`. */
extern const char library_fault[];

int library_is(const char* fault);
/* Does the harm with this name, if it is one of: crash, abort, exit, hang, throw, print. */
void misbehave(const char* harm);
uint64_t clock_ticks(void);

/* The parameters, in the schema's order. */
enum { FAULT, AT, PAUSE };

extern const biotope_rules faulty_rules;
extern const biotope_grid faulty_grid;
extern const biotope_agents faulty_agents;
biotope_status faulty_describe(const biotope_host* host, const biotope_setup* setup,
                               void (*accept)(void*, const biotope_layout*), void* context);
void pause_for(int64_t milliseconds);

#ifdef __cplusplus
}
#endif
#endif
