/* Judges a YAML document as the JSON that it means. */
#ifndef CLI_YAML_INPUT_H
#define CLI_YAML_INPUT_H

#include "cli/judge.h"

/* The errors' offsets are into `yaml`. */
verdict judge_yaml(arena *memory, judge *bench, const char *path, slice yaml);

#endif
