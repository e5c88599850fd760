// Lets C++, and so an Arduino sketch, call these functions.
#ifndef TTT_LINKAGE_H
#define TTT_LINKAGE_H

#ifdef __cplusplus
#define TTT_BEGIN_C extern "C" {
#define TTT_END_C   }
#else
#define TTT_BEGIN_C
#define TTT_END_C
#endif

#endif
