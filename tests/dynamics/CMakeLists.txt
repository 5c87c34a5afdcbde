urto_add_test(impacts test_impacts.c)
urto_add_test(invariants test_invariants.c)
