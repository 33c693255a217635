#pragma once

struct omp_lock_t {
  void *__state;
};
void omp_set_num_threads(int count);
void omp_set_dynamic(int enabled);
void omp_set_nested(int enabled);
void omp_set_max_active_levels(int levels);
int omp_get_num_threads();
int omp_get_max_threads();
int omp_get_thread_num();
int omp_get_num_procs();
int omp_get_thread_limit();
int omp_get_level();
int omp_get_dynamic();
int omp_in_parallel();
double omp_get_wtime();
double omp_get_wtick();
void omp_init_lock(omp_lock_t *lock);
void omp_destroy_lock(omp_lock_t *lock);
void omp_set_lock(omp_lock_t *lock);
void omp_unset_lock(omp_lock_t *lock);
int omp_test_lock(omp_lock_t *lock);
