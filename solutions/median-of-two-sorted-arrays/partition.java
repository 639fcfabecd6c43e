class Solution {
    public double findMedianSortedArrays(int[] nums1, int[] nums2) {
        int m = nums1.length, n = nums2.length;
        if (m > n) return findMedianSortedArrays(nums2, nums1);
        int half = (m + n + 1) / 2;

        int low = 0, high = m;
        while (low < high) {
            int middle = (low + high) / 2;
            if (nums1[middle] < nums2[half - middle - 1]) low = middle + 1;
            else high = middle;
        }

        int i = low, j = half - low;
        int lower = Math.max(i > 0 ? nums1[i - 1] : Integer.MIN_VALUE, j > 0 ? nums2[j - 1] : Integer.MIN_VALUE);
        if ((m + n) % 2 == 1) return lower;
        int upper = Math.min(i < m ? nums1[i] : Integer.MAX_VALUE, j < n ? nums2[j] : Integer.MAX_VALUE);
        return (lower + upper) / 2.0;
    }
}
