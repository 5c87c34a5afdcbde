urto_add_test(manifolds test_manifolds.c random_shapes.c)
urto_add_test(sweeps test_sweeps.c random_shapes.c)
urto_add_test(convex test_convex.c random_shapes.c)
urto_add_test(tree test_tree.c)
