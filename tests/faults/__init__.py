"""The promise under faults: nothing that anyone saw is lost, and no table gets stuck.

`rig` runs the real bot in virtual time, `simulation` throws seeded faults at it, and the tests take one
fault at a time.
"""
