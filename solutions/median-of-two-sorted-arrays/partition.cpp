class Solution {
public:
    double findMedianSortedArrays(vector<int>& nums1, vector<int>& nums2) {
        int m = nums1.size(), n = nums2.size();
        if (m > n) return findMedianSortedArrays(nums2, nums1);
        int half = (m + n + 1) / 2;

        int low = 0, high = m;
        while (low < high) {
            int middle = (low + high) / 2;
            if (nums1[middle] < nums2[half - middle - 1]) low = middle + 1;
            else high = middle;
        }

        int i = low, j = half - low;
        int lower = max(i > 0 ? nums1[i - 1] : INT_MIN, j > 0 ? nums2[j - 1] : INT_MIN);
        if ((m + n) % 2 == 1) return lower;
        int upper = min(i < m ? nums1[i] : INT_MAX, j < n ? nums2[j] : INT_MAX);
        return (lower + upper) / 2.0;
    }
};
