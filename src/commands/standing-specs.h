/* Parameter names of the commands in standing-specs.c that forms set by index. */
#pragma once

/* The parameters of "standing deploy" that name leaders, indexed by BnSectionIndex. */
extern const char *const bn_section_leader_parameters[];
